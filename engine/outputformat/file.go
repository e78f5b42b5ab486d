// Package outputformat writes a job's results as text or as SequenceFiles.
package outputformat

import (
	"bufio"
	"errors"
	"io"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/vfs"
)

// BaseName is the property that replaces "part" in the names of output files.
const BaseName = "mapreduce.output.basename"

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

// part is a task's output file.
type part struct {
	*bufio.Writer
	file io.Closer
}

func createPart(task *engine.Task) (part, error) {
	file, err := vfs.CreateAll(task.FS, task.WorkFile(task.Conf.Get(BaseName, "part"), ""))
	return part{bufio.NewWriterSize(file, 1<<15), file}, exception.FromIO(err)
}

func (p part) Close() error { return exception.FromIO(errors.Join(p.Flush(), p.file.Close())) }
