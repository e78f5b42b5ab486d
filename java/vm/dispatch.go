package vm

import (
	"slices"
	"strings"
)

// selector is what a call asks of its receiver. Its id indexes every class's vtable.
type selector struct {
	selectorKey
	id     int
	name   string
	params []string
}

type selectorKey struct {
	key string
	// inPackage is set for a package-private method, which only its own package overrides.
	inPackage bool
	pkg       string
}

func (p *Program) selector(key selectorKey) *selector {
	s, ok := p.selectors[key]
	if !ok {
		name, params, _ := strings.Cut(strings.TrimSuffix(key.key, ")"), "(")
		s = &selector{selectorKey: key, id: len(p.selectors), name: name}
		if params != "" {
			s.params = strings.Split(params, ",")
		}
		p.selectors[key] = s
	}
	return s
}

func (p *Program) selectorOf(method *Method) *selector {
	if method.Flags&(Public|Protected) == 0 && method.Class.Flags&Interface == 0 {
		return p.selector(selectorKey{method.Key(), true, method.Class.Package()})
	}
	return p.selector(selectorKey{key: method.Key()})
}

// selectorFor is quick for a constant key.
func (p *Program) selectorFor(key string) *selector {
	entry := &p.selectorCache[cacheSlot(key)]
	if !sameAddress(entry.name, key) {
		entry.name, entry.value = key, p.selector(selectorKey{key: key})
	}
	return entry.value
}

// Override returns what an instance of c runs for a virtual method of one of its supertypes.
func (c *Class) Override(method *Method) *Method { return c.dispatch(c.program.selectorOf(method)) }

// cached returns the vtable's entry for a selector, or nil if it is not filled yet.
func (c *Class) cached(selector int) *Method {
	if uint(selector) < uint(len(c.vtable)) {
		return c.vtable[selector]
	}
	return nil
}

// dispatch returns the method that an instance of c runs for s, or nil.
func (c *Class) dispatch(s *selector) *Method {
	if method := c.cached(s.id); method != nil {
		return method
	}
	method := c.resolve(s)
	c.vtable = extend(c.vtable, s.id)
	c.vtable[s.id] = method
	return method
}

func (c *Class) resolve(s *selector) *Method {
	if strings.HasPrefix(s.name, "<") {
		return c.declared(s)
	}
	var notVirtual *Method
	for owner := c; owner != nil; owner = owner.Super {
		method := owner.declared(s)
		switch {
		case method == nil || s.inPackage && owner.Package() != s.pkg:
		case method.Flags&(Static|Private) != 0:
			if notVirtual == nil {
				notVirtual = method
			}
		case s.inPackage && method.Flags&(Public|Protected) != 0:
			return c.resolve(c.program.selectorOf(method))
		default:
			return method
		}
	}
	if method := c.interfaceMethod(s, nil); method != nil {
		return method
	}
	return notVirtual
}

func (c *Class) declared(s *selector) *Method {
	for _, method := range c.Methods(s.name) {
		if slices.Equal(method.Params, s.params) {
			return method
		}
	}
	return nil
}

// interfaceMethod returns the most specific of best and what c's interfaces declare for s.
func (c *Class) interfaceMethod(s *selector, best *Method) *Method {
	if c.Flags&Interface != 0 {
		if method := c.declared(s); method != nil && method.Flags&(Static|Private) == 0 {
			if best == nil || c.Extends(best.Class) || best.Flags&Abstract != 0 && !best.Class.Extends(c) {
				return method
			}
			return best
		}
	}
	for _, super := range c.directSupertypes() {
		best = super.interfaceMethod(s, best)
	}
	return best
}
