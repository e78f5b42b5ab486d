import java.io.IOException;
import java.io.Writer;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Writes a header, and then a row for each record. */
public class CsvWriter extends RecordWriter<Text, IntWritable> {
  private final Writer out;

  public CsvWriter(Writer out) throws IOException {
    this.out = out;
    out.write("word,count\n");
  }

  @Override
  public void write(Text word, IntWritable count)
      throws IOException {
    out.write(word + "," + count + "\n");
  }

  @Override
  public void close(TaskAttemptContext task) throws IOException {
    out.close();
  }
}
