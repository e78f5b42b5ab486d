import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Joins the ranges of one city. */
public class RangeReducer
    extends Reducer<Text, Range, Text, Range> {
  @Override
  protected void reduce(Text city, Iterable<Range> ranges,
      Context context) throws IOException, InterruptedException {
    Range all = new Range();
    for (Range range : ranges) {
      all.add(range);
    }
    context.write(city, all);
  }
}
