package engine

// A refusal is the panic with which allocate reports that the system refused to map
// a table. Only Nth maps its tables, so the code that it shares with a Game has no
// error to pass up.
type refusal struct{ err error }

// catchRefusal must be deferred. It turns a refusal into an error in *err, and lets
// any other panic pass.
func catchRefusal(err *error) {
	switch r := recover().(type) {
	case nil:
	case refusal:
		*err = r.err
	default:
		panic(r)
	}
}
