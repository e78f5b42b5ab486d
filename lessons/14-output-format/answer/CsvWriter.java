import java.io.IOException;
import java.io.Writer;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Writes a header, a row for each record, and the total. */
public class CsvWriter extends RecordWriter<Text, IntWritable> {
  private final Writer out;
  private int total;

  public CsvWriter(Writer out) throws IOException {
    this.out = out;
    out.write("word,count\n");
  }

  @Override
  public void write(Text word, IntWritable count)
      throws IOException {
    out.write(word + "," + count + "\n");
    total += count.get();
  }

  @Override
  public void close(TaskAttemptContext task) throws IOException {
    out.write("total," + total + "\n");
    out.close();
  }
}
