import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Hands out one record: a file's name and its text. */
public class WholeTextReader extends RecordReader<Text, Text> {
  private final Text name = new Text();
  private final Text text = new Text();
  private boolean processed;
  private FileSplit split;
  private Configuration conf;

  @Override
  public void initialize(InputSplit in, TaskAttemptContext task) {
    split = (FileSplit) in;
    conf = task.getConfiguration();
  }

  @Override
  public boolean nextKeyValue() throws IOException {
    if (processed) {
      return false;
    }
    name.set(fileName());
    text.set(fileBytes());
    processed = true;
    return true;
  }

  private String fileName() {
    return split.getPath().getName();
  }

  private byte[] fileBytes() throws IOException {
    Path path = split.getPath();
    FileSystem fs = path.getFileSystem(conf);
    byte[] bytes = new byte[(int) split.getLength()];
    try (FSDataInputStream in = fs.open(path)) {
      in.readFully(bytes);
    }
    return bytes;
  }

  @Override
  public Text getCurrentKey() {
    return name;
  }

  @Override
  public Text getCurrentValue() {
    return text;
  }

  @Override
  public float getProgress() {
    return processed ? 1 : 0;
  }

  @Override
  public void close() {}
}
