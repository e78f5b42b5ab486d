import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Keys each row by fruit id, and tags it with its table. */
public class TagMapper
    extends Mapper<LongWritable, Text, Text, Text> {
  private String file;

  @Override
  protected void setup(Context context) {
    FileSplit split = (FileSplit) context.getInputSplit();
    file = split.getPath().getName();
  }

  @Override
  protected void map(LongWritable offset, Text line,
      Context context) throws IOException, InterruptedException {
    String[] cells = line.toString().split(",");
    if (file.startsWith("fruit")) { // id,name
      context.write(new Text(cells[0]), new Text("F:" + cells[1]));
    } else { // order,id
      context.write(new Text(cells[1]), new Text("O:" + cells[0]));
    }
  }
}
