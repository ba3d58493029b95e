package db_test

import (
	"os"
	"path/filepath"
	"testing"

	"threeroads/internal/store/db"
	"threeroads/internal/store/storetest"
)

func TestADatabaseIsMadeWhereItsPathSaysWhateverTheLetters(t *testing.T) {
	path := filepath.Join(t.TempDir(), "Iñés Ж 100% #1.db")
	d, err := db.OpenFile(t.Context(), path)
	storetest.Must(t, err)
	storetest.Must(t, d.Close())
	_, err = os.Stat(path)
	storetest.Must(t, err)
}
