// Package faults has only tests. They put the store through real faults, as an ordinary user.
package faults
