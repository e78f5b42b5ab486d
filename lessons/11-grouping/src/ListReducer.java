import java.io.IOException;
import java.util.StringJoiner;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Lists one group's readings as they come. */
public class ListReducer
    extends Reducer<Reading, NullWritable, Text, Text> {
  @Override
  protected void reduce(Reading key, Iterable<NullWritable> values,
      Context context) throws IOException, InterruptedException {
    StringJoiner list = new StringJoiner(" ");
    for (NullWritable ignored : values) {
      list.add(key.year + ":" + key.degrees);
    }
    context.write(new Text(key.city), new Text(list.toString()));
  }
}
