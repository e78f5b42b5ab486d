import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** Turns each file into a single record: its name and its bytes. */
public class OneRecordPerFile extends FileInputFormat<Text, BytesWritable> {
  @Override
  protected boolean isSplitable(JobContext job, Path file) {
    return false;
  }

  @Override
  public RecordReader<Text, BytesWritable> createRecordReader(InputSplit split, TaskAttemptContext task)
      throws IOException, InterruptedException {
    return new SlurpReader();
  }
}
