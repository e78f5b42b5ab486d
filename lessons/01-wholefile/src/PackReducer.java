import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Gets the files in the order of their paths. */
public class PackReducer
    extends Reducer<Text, BytesWritable, Text, BytesWritable> {
  @Override
  protected void reduce(Text path, Iterable<BytesWritable> files,
      Context context) throws IOException, InterruptedException {
    for (BytesWritable bytes : files) {
      context.write(path, bytes);
    }
  }
}
