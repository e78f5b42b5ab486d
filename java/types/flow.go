package types

func analyzeFlow(class *Class) {}
func (c *Class) validate()     {}
