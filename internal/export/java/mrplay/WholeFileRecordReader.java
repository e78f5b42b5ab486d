package mrplay;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Says true once, for the whole file, and then false. */
public class WholeFileRecordReader extends RecordReader<Text, BytesWritable> {
    private final Text key = new Text();
    private final BytesWritable value = new BytesWritable();
    private FileSplit split;
    private Configuration conf;
    private boolean processed;

    @Override
    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
        this.split = (FileSplit) split;
        this.conf = context.getConfiguration();
    }

    @Override
    public boolean nextKeyValue() throws IOException, InterruptedException {
        if (processed) {
            return false;
        }
        Path file = split.getPath();
        byte[] bytes = new byte[Math.toIntExact(split.getLength())];
        try (FSDataInputStream in = file.getFileSystem(conf).open(file)) {
            in.readFully(bytes);
        }
        key.set(file.toString());
        value.set(bytes, 0, bytes.length);
        processed = true;
        return true;
    }

    @Override
    public Text getCurrentKey() throws IOException, InterruptedException {
        return key;
    }

    @Override
    public BytesWritable getCurrentValue() throws IOException, InterruptedException {
        return value;
    }

    @Override
    public float getProgress() throws IOException, InterruptedException {
        return processed ? 1 : 0;
    }

    @Override
    public void close() throws IOException {}
}
