import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Gets one whole file at each call. */
public class PackMapper
    extends Mapper<Text, BytesWritable, Text, BytesWritable> {
  @Override
  protected void map(Text path, BytesWritable bytes,
      Context context) throws IOException, InterruptedException {
    if (bytes.getLength() >= 10) {
      context.write(path, bytes);
    }
  }
}
