import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

public class SlurpReader extends RecordReader<Text, BytesWritable> {
  private final Text location = new Text();
  private final BytesWritable payload = new BytesWritable();
  private FileSplit source;
  private Configuration conf;
  private boolean delivered;

  @Override
  public void initialize(InputSplit split, TaskAttemptContext task) {
    source = (FileSplit) split;
    conf = task.getConfiguration();
  }

  @Override
  public boolean nextKeyValue() throws IOException {
    if (delivered) return false;
    delivered = true;
    Path file = source.getPath();
    location.set(file.getName());
    byte[] data = new byte[(int) source.getLength()];
    FSDataInputStream in = file.getFileSystem(conf).open(file);
    try {
      IOUtils.readFully(in, data, 0, data.length);
    } finally {
      IOUtils.closeStream(in);
    }
    payload.set(data, 0, data.length);
    return true;
  }

  @Override
  public Text getCurrentKey() {
    return location;
  }

  @Override
  public BytesWritable getCurrentValue() {
    return payload;
  }

  @Override
  public float getProgress() {
    return delivered ? 1f : 0f;
  }

  @Override
  public void close() {}
}
