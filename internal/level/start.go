package level

// StartClass is the class of the object that players begin at.
const StartClass = "start"

// Start returns the object that players begin at, or nil.
func (l *Level) Start() *Object {
	for i := range l.Objects {
		if l.Objects[i].Class == StartClass {
			return &l.Objects[i]
		}
	}
	return nil
}
