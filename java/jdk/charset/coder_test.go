package charset

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestPiecesGiveTheSameAsTheWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	bytes := []byte{0, '0', 'a', 0x81, 0xa1, 0xb8, 0xd6, 0xd8, 0xdc, 0xe4, 0xed, 0xf0, 0x9f, 0xfe, 0xff}
	chars := []uint16{'a', 0xe9, 0x4e2d, 0xd83d, 0xde00, 0xe505}
	for _, charset := range charsets {
		for range 300 {
			checkPieces(t, random, charset, bytes, (*Coder).Decode)
			checkPieces(t, random, charset, chars, (*Coder).Encode)
		}
	}
}

func checkPieces[In, Out comparable](t *testing.T, random *rand.Rand, charset *Charset, alphabet []In,
	convert func(*Coder, []Out, []In, bool) ([]Out, error)) {
	input := make([]In, random.IntN(12))
	for i := range input {
		input[i] = alphabet[random.IntN(len(alphabet))]
	}
	want, _ := convert(&Coder{Charset: charset}, nil, input, true)
	coder := &Coder{Charset: charset}
	var got []Out
	for piece := range slices.Chunk(input, 1+random.IntN(3)) {
		got, _ = convert(coder, got, piece, false)
	}
	if got, _ = convert(coder, got, nil, true); !slices.Equal(got, want) {
		t.Fatalf("%s of %x: %x in pieces, %x whole", charset.Name, any(input), any(got), any(want))
	}
}

func TestPrivateCharactersRoundTrip(t *testing.T) {
	for r := rune(0xe000); r <= 0xe765; r++ {
		pair, _ := gbk.put(nil, r)
		if got, _ := gbk.next(pair); got != r {
			t.Fatalf("%x comes back from %x as %x", r, pair, got)
		}
	}
}
