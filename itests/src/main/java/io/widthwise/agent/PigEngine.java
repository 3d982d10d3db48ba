package io.widthwise.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.mapred.Counters;
import org.apache.pig.PigRunner;
import org.apache.pig.PigServer;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.tools.pigstats.JobStats;
import org.apache.pig.tools.pigstats.PigStats;

/** Pig, in the mode that the system property {@code exectype} names. */
public final class PigEngine implements Engine {
  private final String mode = System.getProperty("exectype", "local");

  @Override
  public Reply answer(Request request) throws IOException {
    if (request.kind() == Request.Kind.CLIENT) {
      return runMain(request.arguments());
    }
    PigServer pig = new PigServer(mode);
    try {
      pig.setBatchOn();
      pig.registerScript(new ByteArrayInputStream(request.arguments().get(0).getBytes(UTF_8)));
      pig.parseAndBuild();
      Reply reply = new Reply();
      describe(pig, reply);
      if (request.kind() == Request.Kind.ROWS) {
        pig.openIterator(pig.getLastRel()).forEachRemaining(reply::addRow);
        count(PigStats.get(), reply);
      }
      return reply;
    } finally {
      pig.shutdown();
    }
  }

  private Reply runMain(List<String> arguments) throws IOException {
    List<String> line = new ArrayList<>(arguments);
    line.addAll(Arrays.asList("-x", mode));
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    System.setOut(new PrintStream(output, true, UTF_8.name()));
    try {
      PigStats stats = PigRunner.run(line.toArray(new String[0]), null);
      Reply reply = new Reply();
      reply.print(output.toString(UTF_8.name()));
      if (stats.getReturnCode() == PigRunner.ReturnCode.SUCCESS) {
        count(stats, reply);
      } else if (stats.getErrorThrowable() != null) {
        return Reply.failure(stats.getErrorThrowable());
      } else {
        reply.fail(String.valueOf(stats.getErrorMessage()));
      }
      return reply;
    } finally {
      System.setOut(System.err);
    }
  }

  private static void describe(PigServer pig, Reply reply) throws IOException {
    Schema schema = pig.dumpSchema(pig.getLastRel());
    if (schema != null) {
      schema.getFields().forEach(field -> reply.columns().add(field.toString()));
      reply.print(schema.toString());
    }
  }

  private static void count(PigStats stats, Reply reply) {
    for (Iterator<JobStats> jobs = stats.getJobGraph().iterator(); jobs.hasNext(); ) {
      Counters counters = jobs.next().getHadoopCounters();
      if (counters != null) {
        HadoopCounters.copy(counters, reply);
      }
    }
  }
}
