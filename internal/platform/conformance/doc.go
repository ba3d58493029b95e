// Package conformance holds the tests that every back end must pass. They run on whichever one is built.
package conformance
