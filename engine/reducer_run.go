package engine

// RunReducer is Reducer.run: it asks for keys until it gets false, and reduces each.
func RunReducer(reducer Reducer, context *ReduceContext) error {
	context.Trace.Call(ReducerRunFrame)
	err := reducer.Setup(context)
	if err == nil {
		err = finally(reduceEachKey(reducer, context), func() error { return reducer.Cleanup(context) })
	}
	return context.Trace.Return(err)
}

func reduceEachKey(reducer Reducer, context *ReduceContext) error {
	for {
		context.Trace.Ask()
		more, err := context.NextKey()
		if err != nil {
			return err
		}
		context.Trace.Told(more)
		if !more {
			return nil
		}
		if err := reducer.Reduce(context.CurrentKey(), context.Values(), context); err != nil {
			return err
		}
	}
}
