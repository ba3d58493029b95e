package cli

import (
	"reflect"
	"strings"

	"github.com/alecthomas/kong"
)

// onlyCommandOf keeps kong from building the commands that the arguments do not name.
// Building them all would take a fifth of the time of a short command.
func onlyCommandOf(args []string) kong.Option {
	return kong.IgnoreFields("^(" + strings.Join(otherCommands(reflect.TypeFor[commandLine](), args), "|") + ")$")
}

// otherCommands lists, as kong names fields, the siblings of each command that the arguments begin with.
func otherCommands(group reflect.Type, args []string) (others []string) {
	var named reflect.Type
	for field := range group.Fields() {
		if _, isCommand := field.Tag.Lookup("cmd"); !isCommand || len(args) == 0 {
			continue
		} else if strings.ToLower(field.Name) == args[0] {
			named = field.Type
		} else {
			others = append(others, group.Name()+`\.`+field.Name)
		}
	}
	if named == nil { // help and errors speak of every choice
		return nil
	}
	return append(others, otherCommands(named, args[1:])...)
}
