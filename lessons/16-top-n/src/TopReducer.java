import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Picks the best of every map's best. */
public class TopReducer
    extends Reducer<NullWritable, Text, NullWritable, Text> {
  @Override
  protected void reduce(NullWritable key, Iterable<Text> rows,
      Context context) throws IOException, InterruptedException {
    Top top = new Top();
    for (Text row : rows) {
      top.add(row.toString());
    }
    for (String row : top.rows) {
      context.write(key, new Text(row));
    }
  }
}
