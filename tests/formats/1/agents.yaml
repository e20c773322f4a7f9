agents:
  mock:
    model: a-mock-and-no-model
    base_url: http://127.0.0.1:35997/v1
    temperature: 0.5
    prices: {input: 1, output: 10}
providers:
  openai: {concurrency: 4, requests_per_minute: 60}
