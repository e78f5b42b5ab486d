import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Moves the whole row into the key. */
public class ItemMapper
    extends Mapper<LongWritable, Text, Item, NullWritable> {
  private final Item item = new Item();

  @Override
  protected void map(LongWritable offset, Text line,
      Context context) throws IOException, InterruptedException {
    String[] cells = line.toString().split(",");
    item.set(cells[0], Integer.parseInt(cells[1]));
    context.write(item, NullWritable.get());
  }
}
