// Package compat has only tests. They open a stored sample of each version of each format, as every later release must.
// A new version adds a folder to testdata. The samples already there are never made again.
package compat
