import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Opens one CSV file for each task. */
public class CsvFormat
    extends FileOutputFormat<Text, IntWritable> {
  @Override
  public RecordWriter<Text, IntWritable> getRecordWriter(
      TaskAttemptContext task) throws IOException {
    Path file = getDefaultWorkFile(task, ".csv");
    FileSystem fs = file.getFileSystem(task.getConfiguration());
    return new CsvWriter(new OutputStreamWriter(
        fs.create(file, false), StandardCharsets.UTF_8));
  }
}
