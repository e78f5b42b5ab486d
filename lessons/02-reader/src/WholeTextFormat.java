import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** Makes one split of each file. */
public class WholeTextFormat extends FileInputFormat<Text, Text> {
  @Override
  protected boolean isSplitable(JobContext job, Path file) {
    return false;
  }

  @Override
  public RecordReader<Text, Text> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    return new WholeTextReader();
  }
}
