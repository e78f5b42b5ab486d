import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;

/** Counts tasks and records, whatever their types. */
public class TallyMapper
    extends Mapper<Object, Object, NullWritable, NullWritable> {
  @Override
  protected void setup(Context context) {
    context.getCounter("Tally", "tasks").increment(1);
  }

  @Override
  protected void map(Object key, Object value, Context context) {
    context.getCounter("Tally", "records").increment(1);
  }
}
