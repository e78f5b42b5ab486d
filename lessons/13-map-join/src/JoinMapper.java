import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Looks each order up in a table that it holds in memory. */
public class JoinMapper
    extends Mapper<LongWritable, Text, Text, Text> {
  private final Map<String, String> names = new HashMap<>();

  @Override
  protected void setup(Context context) throws IOException {
    // Hadoop links a cache file into the task's own folder.
    for (String row : Files.readAllLines(Paths.get("fruit.csv"))) {
      String[] cells = row.split(","); // id,name
      names.put(cells[0], cells[1]);
    }
  }

  @Override
  protected void map(LongWritable offset, Text line,
      Context context) throws IOException, InterruptedException {
    String[] cells = line.toString().split(","); // order,id
    String name = names.get(cells[1]);
    context.write(line, new Text(String.valueOf(name)));
  }
}
