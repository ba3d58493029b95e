package scenes

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// leave runs a way out of the scene, unless the editor has changes to ask about first.
func (a *App) leave(then func()) {
	if a.editing() {
		a.workshop.editor.Guard(then)
	} else {
		then()
	}
}

// heedSignal acts as the close button, and returns a context for the next signal.
// That one ends the game even if the editor is still asking: its recovery copy has the changes.
func (a *App) heedSignal(ctx context.Context) context.Context {
	if a.workshop.unheed != nil {
		a.workshop.unheed()
	}
	if a.editing() && a.workshop.editor.Asking() {
		a.host.Quit()
	} else {
		a.leave(a.host.Quit)
	}
	if !a.host.Closing() {
		ctx, a.workshop.unheed = signal.NotifyContext(context.WithoutCancel(ctx), os.Interrupt, syscall.SIGTERM)
	}
	return ctx
}
