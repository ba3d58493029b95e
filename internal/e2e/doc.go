// Package e2e holds tests that build the game and play it as a person would: on
// a display of their own, with real key presses or a virtual pad.
package e2e
