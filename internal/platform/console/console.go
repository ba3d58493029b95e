// Package console gives the process somewhere to say things. Only Windows needs help:
// the packaged game is a window program there, so that starting it from the desktop opens no console.
package console
