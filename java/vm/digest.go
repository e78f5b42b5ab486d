package vm

import (
	"hash/maphash"
	"strconv"
)

var digestSeed = maphash.MakeSeed()

// Digest sums up the contents of a value and of the objects that it leads to, whatever their
// identities. It runs no Java. Data turns an attached Go value into bytes, or says that it cannot.
// Whole is false if something was left out, as is all that lies beyond limit objects and elements.
func Digest(kind Kind, value Value, limit int, data func(any) ([]byte, bool)) (sum uint64, whole bool) {
	d := digest{left: limit, data: data, whole: true}
	d.hash.SetSeed(digestSeed)
	d.value(kind, value)
	return d.hash.Sum64(), d.whole
}

type digest struct {
	hash  maphash.Hash
	left  int
	data  func(any) ([]byte, bool)
	seen  map[*Object]int
	whole bool
}

func (d *digest) number(n int64) {
	var text [24]byte
	_, _ = d.hash.Write(append(strconv.AppendInt(text[:0], n, 36), ' ')) // a hash cannot fail
}

func (d *digest) value(kind Kind, value Value) {
	switch o := value.R; {
	case kind != KindRef:
		d.number(value.N)
	case o == nil:
		d.number(-1)
	case o.IsString():
		d.number(int64(o.length))
		_, _ = d.hash.WriteString(o.str().raw())
	case d.seen[o] > 0:
		d.number(int64(d.seen[o]))
	case d.left <= 0:
		d.whole = false
	default:
		d.object(o)
	}
}

func (d *digest) object(o *Object) {
	if d.left--; d.seen == nil {
		d.seen = map[*Object]int{}
	}
	d.seen[o] = len(d.seen) + 1
	d.number(int64(o.class.id))
	switch {
	case o.class.elemKind == KindByte:
		_, _ = d.hash.Write(o.Bytes())
	case o.class.Elem != nil:
		d.number(int64(o.length))
		n := min(o.Len(), d.left)
		d.left, d.whole = d.left-n, d.whole && n == o.Len()
		for i := range n {
			d.value(o.class.elemKind, o.Index(i))
		}
	case o.Data() != nil:
		bytes, known := d.data(o.Data())
		d.whole = d.whole && known
		_, _ = d.hash.Write(bytes)
	}
	for _, field := range o.class.instanceFields {
		d.value(field.Kind, o.Get(field))
	}
}
