package cli

import (
	"errors"
	"sync"

	"threeroads/internal/lang"
	"threeroads/internal/platform"
	"threeroads/internal/platform/backend"
	"threeroads/internal/store"
	"threeroads/scenes"
)

// openGame loads the game while its window opens, as each takes about as long as the other.
func openGame(look platform.Config, load func() (*scenes.App, error)) (platform.Window, *scenes.App, error) {
	var app *scenes.App
	var loadErr error
	var loading sync.WaitGroup
	loading.Go(func() { app, loadErr = load() })
	window, err := backend.Open(look)
	if loading.Wait(); err != nil {
		return nil, nil, errors.Join(err, loadErr)
	}
	if err = loadErr; err == nil {
		err = app.Attach(window)
	}
	if err != nil {
		window.Close()
		return nil, nil, err
	}
	return window, app, nil
}

// openPlayerStore returns the store, and words in the language of --lang, or else of its settings, or else of the system.
func (g *globals) openPlayerStore() (*lang.Catalog, *store.Store, error) {
	words, err := g.catalog()
	if err != nil {
		return nil, nil, err
	}
	saved := store.Open(g.dataDir(), store.Options{Server: g.server, FirstName: words.Text("profile.first")})
	if language := saved.Settings().Language; g.Lang == "" && language != "" {
		_ = words.Use(language) // one that this version lacks leaves the system's in use
	}
	return words, saved, nil
}

// closePlayerStore prints the faults that no window has shown. The store is nil if it never opened.
func (g *globals) closePlayerStore(saved *store.Store) error {
	if saved == nil {
		return nil
	}
	err := saved.Close()
	for _, fault := range saved.TakeFaults() {
		g.warn(fault.String())
	}
	return err
}
