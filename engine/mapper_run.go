package engine

// RunMapper is Mapper.run: it asks for records until it gets false, and maps each.
func RunMapper(mapper Mapper, context *MapContext) error {
	context.Trace.Call(MapperRunFrame)
	err := mapper.Setup(context)
	if err == nil {
		err = finally(mapEachRecord(mapper, context), func() error { return mapper.Cleanup(context) })
	}
	return context.Trace.Return(err)
}

func mapEachRecord(mapper Mapper, context *MapContext) error {
	for {
		context.Trace.Ask()
		more, err := context.NextKeyValue()
		if err != nil {
			return err
		}
		context.Trace.Told(more)
		if !more {
			return nil
		}
		key, value, err := context.Current()
		if err == nil {
			err = mapper.Map(key, value, context)
		}
		if err != nil {
			return err
		}
	}
}
