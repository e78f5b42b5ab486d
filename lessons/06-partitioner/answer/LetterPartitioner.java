import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Partitioner;

/** Chooses a reducer by a word's first letter. */
public class LetterPartitioner
    extends Partitioner<Text, IntWritable> {
  @Override
  public int getPartition(Text word, IntWritable n, int reducers) {
    int letter = Character.toLowerCase(word.charAt(0));
    if (letter <= 'h') {
      return 0;
    }
    return letter <= 'p' ? 1 : 2;
  }
}
