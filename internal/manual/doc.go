// Package manual tests that the worked examples in docs still work as they are written.
package manual
