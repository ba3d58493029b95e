package cli

import (
	"errors"
	"fmt"

	"threeroads/internal/level/check"
)

type levelCheck struct {
	Files []string `arg:"" name:"file" help:"A Tiled map: .tmx, .tmj or .json."`
}

func (c *levelCheck) Run(g *globals) error {
	var problems []error
	for _, file := range c.Files {
		found := check.File(file)
		for i := range found {
			problems = append(problems, &found[i])
		}
		if len(found) == 0 {
			_, err := fmt.Fprintf(g.stdout, "%s: no problems\n", file)
			problems = append(problems, err)
		}
	}
	return errors.Join(problems...)
}
