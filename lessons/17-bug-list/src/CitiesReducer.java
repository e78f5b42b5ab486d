import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Writes one country's cities in order. */
public class CitiesReducer
    extends Reducer<Text, Text, Text, Text> {
  @Override
  protected void reduce(Text country, Iterable<Text> cities,
      Context context) throws IOException, InterruptedException {
    List<Text> list = new ArrayList<>();
    for (Text city : cities) {
      list.add(city);
    }
    Collections.sort(list);
    context.write(country, new Text(list.toString()));
  }
}
