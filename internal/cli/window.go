package cli

import (
	"errors"
	"sync"

	"threeroads/internal/platform"
	"threeroads/internal/platform/backend"
	"threeroads/scenes"
)

// openGame loads the game while its window opens, as each takes about as long as the other.
func openGame(look platform.Config, config scenes.Config) (platform.Window, *scenes.App, error) {
	var app *scenes.App
	var loadErr error
	var loading sync.WaitGroup
	loading.Go(func() { app, loadErr = scenes.Load(config) })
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
