// Package components is the state of a game: plain data, one concept a file.
// Each XData type is reached through the key X. Lengths are in pixels and times
// in ticks. What never changes in a run is not here but in the stats table.
package components
