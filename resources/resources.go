// Package resources embeds the game's content. It holds data and no logic.
package resources
