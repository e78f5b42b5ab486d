import java.io.IOException;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Averages one city's values. */
public class AverageReducer
    extends Reducer<Text, DoubleWritable, Text, DoubleWritable> {
  @Override
  protected void reduce(Text city, Iterable<DoubleWritable> values,
      Context context) throws IOException, InterruptedException {
    double sum = 0;
    int count = 0;
    for (DoubleWritable value : values) {
      sum += value.get();
      count++;
    }
    context.write(city, new DoubleWritable(sum / count));
  }
}
