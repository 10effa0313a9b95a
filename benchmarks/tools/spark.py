"""fimsql and MLlib's FPGrowth, on a local Spark session that is set up alike for both."""

import os
from tempfile import TemporaryDirectory

import numpy as np
import pyarrow as pa
from pyspark.ml.fpm import FPGrowth
from pyspark.sql import SparkSession
from pyspark.sql.functions import collect_set

import fimsql
from benchmarks.digest import digest
from benchmarks.job import Job, Run
from fimsql.engines.spark.session import MANY_SMALL_STATEMENTS

SETTINGS = MANY_SMALL_STATEMENTS | {
    "spark.driver.memory": "12g",
    "spark.driver.host": "127.0.0.1",
    "spark.log.level": "ERROR",
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.sql.shuffle.partitions": str(4 * os.cpu_count()),
    # FPGrowth shuffles whole trees, which Java's own serialiser is slow to write.
    "spark.serializer": "org.apache.spark.serializer.KryoSerializer",
}
# A cluster's JVMs have long since compiled their hot code. A small run first does the same here.
WARM_UP_BASKETS, WARM_UP_SUPPORT = 5000, 0.002


def prepare(job: Job, miner: str, warm: bool = True, partitions: int | None = None) -> Run:
    spark = SparkSession.builder.master("local[*]").config(map=SETTINGS).getOrCreate()

    def ours(path: str, support: float) -> pa.Table:
        with fimsql.frequent_itemsets(path, connection=spark, min_support=support) as found:
            return found.relation.select("itemset", "count").toArrow()

    def mllib(path: str, support: float) -> pa.Table:
        rows = spark.read.parquet(path)
        baskets = rows.groupBy("basket").agg(collect_set("item").alias("items")).cache()
        growth = FPGrowth(minSupport=support, numPartitions=partitions)
        return growth.fit(baskets).freqItemsets.toDF("itemset", "count").toArrow()

    mine = {"fimsql": ours, "mllib": mllib}[miner]
    with TemporaryDirectory() as folder:
        # Loading Spark's classes is an import, and so never timed.
        rows = spark.read.parquet(job.path)
        rows.where(f"basket < {WARM_UP_BASKETS}").write.parquet(f"{folder}/first")
        if warm:
            mine(f"{folder}/first", WARM_UP_SUPPORT)
    support = job.support_among(rows.select("basket").distinct().count())
    return Run(
        lambda: mine(job.path, support),
        lambda table: digest(table["itemset"], np.asarray(table["count"])),
    )
