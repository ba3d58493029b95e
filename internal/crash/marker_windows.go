package crash

import "os"

// hold makes a file that removeAbandoned refuses until it is closed or the process ends, as Windows does any open file.
func hold(path string) (*os.File, error) { return os.Create(path) }

func removeAbandoned(path string) error { return os.Remove(path) }
