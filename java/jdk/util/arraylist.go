package util

import "github.com/mrplay/mrplay/java/vm"

// arrayLists is where ArrayList.java keeps its fields.
type arrayLists struct {
	objects                     *vm.Class
	elementData, size, modCount vm.Slot
}

func arrayListsOf(m *vm.Machine) *arrayLists {
	l := vm.State[arrayLists](m)
	if l.objects == nil {
		l.objects = m.Class("java.lang.Object[]")
		bind(m.Class("java.util.ArrayList"), map[string]*vm.Slot{"elementData": &l.elementData, "size": &l.size, "modCount": &l.modCount})
	}
	return l
}

func declareArrayList(c *vm.Natives) {
	c.Method("public boolean add(E e)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		l, this := arrayListsOf(m), a[0].R
		size := int(*this.PrimAt(l.size))
		if size == (*this.RefAt(l.elementData)).Len() {
			if err := l.reserve(m, this, size+1); err != nil {
				return vm.Value{}, err
			}
		}
		(*this.RefAt(l.elementData)).Refs()[size] = a[1].R
		*this.PrimAt(l.size)++
		countChange(this.PrimAt(l.modCount))
		return vm.Bool(true), nil
	})
	c.Method("private void reserve(int capacity)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Value{}, arrayListsOf(m).reserve(m, a[0].R, a[1].Int())
	})
}

func (l *arrayLists) reserve(m *vm.Machine, this *vm.Object, capacity int) error {
	const leastCapacity = 10
	old := this.RefAt(l.elementData)
	if capacity <= (*old).Len() {
		return nil
	}
	larger, err := m.NewArray(l.objects, max(capacity, leastCapacity, (*old).Len()*3/2))
	if err == nil {
		copy(larger.Refs(), (*old).Refs())
		*old = larger
	}
	return err
}
