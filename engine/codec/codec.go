// Package codec holds Hadoop's compression codecs: gzip, deflate and bzip2.
//
// What they write, Hadoop reads and the other way round, but the compressed bytes are not Hadoop's own.
package codec

import (
	"bufio"
	"compress/bzip2"
	"compress/gzip"
	"compress/zlib"
	"errors"
	"io"
	"strings"

	bzip2writer "github.com/dsnet/compress/bzip2"

	"github.com/mrplay/mrplay/engine/exception"
)

// Codec is one of Hadoop's CompressionCodec classes.
type Codec struct {
	Class      string // binary name
	Extension  string // such as ".gz"
	Splittable bool   // see Blocks

	reader func(*bufio.Reader) (io.Reader, error)
	writer func(io.Writer) Writer
}

// Writer compresses. Close finishes the stream and leaves the writer beneath it open.
type Writer interface {
	io.WriteCloser
	// Reset starts another stream, which is far cheaper than making another Writer.
	Reset(io.Writer)
}

const hadoopCompress = "org.apache.hadoop.io.compress."

// The codecs. Default and Deflate are two names for zlib's format.
var (
	Gzip = &Codec{Class: hadoopCompress + "GzipCodec", Extension: ".gz", reader: readGzip,
		writer: func(w io.Writer) Writer { return gzip.NewWriter(w) }}
	Default = zlibCodec("DefaultCodec")
	Deflate = zlibCodec("DeflateCodec")
	Bzip2   = &Codec{Class: hadoopCompress + "BZip2Codec", Extension: ".bz2", Splittable: true,
		reader: func(r *bufio.Reader) (io.Reader, error) { return bzip2.NewReader(r), nil },
		writer: writeBzip2}
)

func zlibCodec(name string) *Codec {
	return &Codec{Class: hadoopCompress + name, Extension: ".deflate",
		reader: func(r *bufio.Reader) (io.Reader, error) { return &zlibStreams{source: r}, nil },
		writer: func(w io.Writer) Writer { return zlib.NewWriter(w) }}
}

// native are the codecs that need Hadoop's native library. Their streams fail as unsupported.
var native = []*Codec{nativeCodec("SnappyCodec", ".snappy"), nativeCodec("Lz4Codec", ".lz4")}

func nativeCodec(name, extension string) *Codec {
	err := exception.Unsupported(name + " (" + extension + " files): use gzip, deflate or bzip2")
	return &Codec{Class: hadoopCompress + name, Extension: extension,
		reader: func(*bufio.Reader) (io.Reader, error) { return nil, err },
		writer: func(io.Writer) Writer { return failing{err} }}
}

type failing struct{ err error }

func (f failing) Write([]byte) (int, error) { return 0, f.err }
func (f failing) Close() error              { return f.err }
func (failing) Reset(io.Writer)             {}

func find(matches func(*Codec) bool) *Codec {
	for _, codec := range append([]*Codec{Gzip, Deflate, Default, Bzip2}, native...) {
		if matches(codec) {
			return codec
		}
	}
	return nil
}

// ByPath returns the codec that a file's suffix names, or nil.
func ByPath(path string) *Codec {
	return find(func(c *Codec) bool { return strings.HasSuffix(path, c.Extension) })
}

// ByClass returns the codec that has the given binary name.
func ByClass(name string) (*Codec, error) {
	if codec := find(func(c *Codec) bool { return c.Class == strings.TrimSpace(name) }); codec != nil {
		return codec, nil
	}
	return nil, &exception.Error{Class: exception.IllegalArgument, Message: "Compression codec " + name + " was not found.",
		Cause: exception.New("java.lang.ClassNotFoundException", "Class %s not found", name)}
}

// NewWriter returns a writer that compresses to w.
func (c *Codec) NewWriter(w io.Writer) Writer { return c.writer(w) }

// NewReader returns what r holds, decompressed. As on Hadoop, even a bad header fails only the first read.
func (c *Codec) NewReader(r io.Reader) io.Reader { return &reader{codec: c, source: r} }

type reader struct {
	codec  *Codec
	source io.Reader
	stream io.Reader
	err    error
}

func (r *reader) Read(p []byte) (n int, err error) {
	if r.stream == nil && r.err == nil {
		r.stream, r.err = r.codec.reader(bufio.NewReader(r.source))
		if errors.Is(r.err, io.EOF) {
			r.err = io.ErrUnexpectedEOF
		}
	}
	if r.err == nil {
		n, r.err = r.stream.Read(p)
	}
	return n, asHadoop(r.err)
}

// readGzip reads any number of members.
func readGzip(r *bufio.Reader) (io.Reader, error) { return gzip.NewReader(r) }

// zlibStreams reads one or more streams in a row, as when files have been joined.
type zlibStreams struct {
	source *bufio.Reader
	stream io.Reader
}

func (z *zlibStreams) Read(p []byte) (n int, err error) {
	if z.stream == nil {
		if z.stream, err = zlib.NewReader(z.source); err != nil {
			return 0, err
		}
	}
	if n, err = z.stream.Read(p); errors.Is(err, io.EOF) {
		if _, err = z.source.Peek(1); err == nil {
			z.stream = nil
		}
	}
	return n, err
}

// asHadoop returns a decompressor's error in Hadoop's words.
func asHadoop(err error) error {
	switch {
	case err == nil || err == io.EOF: //nolint:errorlint // only a bare EOF ends a stream
		return err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return exception.New(exception.EOF, "Unexpected end of input stream")
	case errors.Is(err, gzip.ErrHeader):
		return exception.New(exception.IO, "not a gzip file")
	case errors.Is(err, gzip.ErrChecksum):
		return exception.New(exception.IO, "gzip stream CRC failure")
	case errors.Is(err, zlib.ErrHeader):
		return exception.New(exception.IO, "incorrect header check")
	case errors.Is(err, zlib.ErrChecksum):
		return exception.New(exception.IO, "incorrect data check")
	}
	return exception.FromIO(err)
}

type bzip2Writer struct{ *bzip2writer.Writer }

func writeBzip2(w io.Writer) Writer {
	writer, _ := bzip2writer.NewWriter(w, &bzip2writer.WriterConfig{Level: bzip2writer.BestCompression}) // fails only for a bad level
	return bzip2Writer{writer}
}

func (w bzip2Writer) Reset(to io.Writer) { _ = w.Writer.Reset(to) } // always nil
