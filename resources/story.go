package resources

import "embed"

// Story holds what the people of Teis say and sell, the errands, and what each upgrade does.
//
//go:embed story
var Story embed.FS
