package shuffle

// Space follows where Hadoop would put records in its circular sort buffer. Hadoop loses a few bytes
// there, which decide at exactly which record it spills, and so what a combiner is given.
type Space struct {
	Size int64 // bytes
	// Lost is the bytes that count as used without holding a record.
	Lost int64

	at int64 // where the next record's bytes go
}

// Add notes the record that was last added to b, which took size bytes.
func (s *Space) Add(b *Buffer, size int) {
	if s.at += int64(size); s.at > s.Size {
		s.wrap(b, size)
	}
}

// wrap goes on at the buffer's start. A key is never cut in two, so the room before the end may be lost.
func (s *Space) wrap(b *Buffer, size int) {
	key, _, _ := b.Record(b.Len() - 1)
	if room := s.Size - (s.at - int64(size)); int64(len(key)) > room {
		s.Lost += room
		s.at += room
	}
	s.at %= max(1, s.Size)
}

// Restart notes that b is about to be spilled. Hadoop shares the free room between records and their
// bookkeeping by the average size of a record, and the bookkeeping must be aligned.
func (s *Space) Restart(b *Buffer, averageRecord int64) {
	free := max(0, s.Size-b.Used()-s.Lost-RecordOverhead)
	s.at += max(2*RecordOverhead-1, min(free/2, free/(RecordOverhead+averageRecord)*RecordOverhead))
	s.at %= max(1, s.Size)
	s.Lost = s.at % RecordOverhead
}
