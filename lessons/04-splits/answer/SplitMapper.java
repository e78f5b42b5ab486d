import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Marks each line with the bounds of its split. */
public class SplitMapper
    extends Mapper<LongWritable, Text, LongWritable, Text> {
  private long start;
  private long end;

  @Override
  protected void setup(Context context) {
    FileSplit split = (FileSplit) context.getInputSplit();
    start = split.getStart();
    end = start + split.getLength();
  }

  @Override
  protected void map(LongWritable offset, Text line,
      Context context) throws IOException, InterruptedException {
    if (offset.get() + line.getLength() > end) {
      String bounds = " [" + start + ", " + end + ")";
      context.write(offset, new Text(line + bounds));
    }
  }
}
