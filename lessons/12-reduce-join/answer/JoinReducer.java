import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Pairs one fruit with each of its orders. */
public class JoinReducer
    extends Reducer<Text, Text, Text, Text> {
  @Override
  protected void reduce(Text id, Iterable<Text> rows,
      Context context) throws IOException, InterruptedException {
    String name = "unknown";
    List<String> orders = new ArrayList<>();
    for (Text row : rows) {
      String text = row.toString();
      if (text.startsWith("F:")) {
        name = text.substring(2);
      } else {
        orders.add(text.substring(2));
      }
    }
    if (orders.isEmpty()) {
      orders.add("none");
    }
    Collections.sort(orders);
    for (String order : orders) {
      context.write(new Text(name), new Text(order));
    }
  }
}
