// Package outputformat writes a job's results as text or as SequenceFiles.
package outputformat

import (
	"bufio"
	"cmp"
	"io"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/vfs"
)

// Properties of the formats that write files.
const (
	BaseName      = "mapreduce.output.basename" // replaces "part" in the names of the files
	Compress      = "mapreduce.output.fileoutputformat.compress"
	CompressCodec = "mapreduce.output.fileoutputformat.compress.codec" // a class name
)

// File is FileOutputFormat: what the formats that write to the job's output folder share.
type File struct{}

// CheckOutputSpecs refuses an output folder that is not set, or that exists.
func (File) CheckOutputSpecs(job *engine.Task) error {
	if job.Job.OutputDir == "" {
		return exception.New("org.apache.hadoop.mapred.InvalidJobConfException", "Output directory not set.")
	}
	if dir := job.Run.OutputDir(); vfs.Exists(job.FS, dir) {
		return exception.New("org.apache.hadoop.mapred.FileAlreadyExistsException", "Output directory %s already exists", vfs.URI(dir))
	}
	return nil
}

// Codec returns the codec for a job's output, or nil if that is not compressed.
func Codec(conf *engine.Conf) (*codec.Codec, error) {
	if !conf.Bool(Compress, false) {
		return nil, nil
	}
	return codec.ByClass(conf.Get(CompressCodec, codec.Default.Class))
}

func partPath(task *engine.Task, extension string) string {
	return task.WorkFile(task.Conf.Get(BaseName, "part"), extension)
}

// Create makes a new file and its folders. What is written is buffered, and compressed unless with is nil.
func Create(task *engine.Task, path string, with *codec.Codec) (io.WriteCloser, error) {
	const bufferSize = 32 << 10
	if vfs.Exists(task.FS, path) {
		return nil, exception.New("org.apache.hadoop.fs.FileAlreadyExistsException", "File already exists: %s", vfs.URI(path))
	}
	file, err := vfs.CreateAll(task.FS, path)
	if err != nil {
		return nil, exception.FromIO(err)
	}
	buffer := bufio.NewWriterSize(file, bufferSize)
	if with == nil {
		return &stream{buffer, []func() error{buffer.Flush, file.Close}}, nil
	}
	compressor := with.NewWriter(buffer)
	plain := bufio.NewWriterSize(compressor, bufferSize)
	return &stream{plain, []func() error{plain.Flush, compressor.Close, buffer.Flush, file.Close}}, nil
}

// stream is a stack of writers. It may be closed twice, as Java's may.
type stream struct {
	*bufio.Writer
	closers []func() error
}

func (s *stream) Close() (err error) {
	for _, closer := range s.closers {
		err = cmp.Or(err, closer())
	}
	s.closers = nil
	return exception.FromIO(err)
}
