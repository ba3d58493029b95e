package cli

import "threeroads/internal/tiled"

type levelConvert struct {
	File   string `arg:"" help:"A Tiled map: .tmx, .tmj or .json."`
	Output string `short:"o" required:"" type:"path" placeholder:"OUT" help:"Where to write it. The extension picks the format."`
}

func (c *levelConvert) Run() error {
	m, err := tiled.ParseFile(c.File)
	if err != nil {
		return err
	}
	return m.Save(c.Output)
}
